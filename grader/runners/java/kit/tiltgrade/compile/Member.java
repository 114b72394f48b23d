package tiltgrade.compile;

import java.util.List;

/**
 * A declaration in a file, from {@code start} up to {@code end}.
 *
 * @param body where its opening brace is, or {@code end} if it has none
 */
record Member(Kind kind, String name, int start, int body, int end, Braces braces, List<Member> members) {
    enum Kind {
        IMPORT,
        TYPE,
        METHOD,
        INITIALISER,
        OTHER
    }

    enum Braces {
        BALANCED,
        UNCLOSED,
        ONE_TOO_MANY
    }

    /** This member, taken to go on to a closing brace that has no partner. */
    Member reaching(int strayBrace) {
        return new Member(kind, name, start, body, strayBrace + 1, Braces.ONE_TOO_MANY, members);
    }

    /** The innermost member at a position. A missing semicolon is reported just after the member that lacks it. */
    static Member at(List<Member> members, int position) {
        Member found = null;
        for (Member member : members) {
            if (member.start <= position && position <= member.end) found = member;
        }
        Member inner = found == null ? null : at(found.members, position);
        return inner == null ? found : inner;
    }

    /** The first and innermost member whose braces do not match. */
    static Member firstUnbalanced(List<Member> members) {
        for (Member member : members) {
            Member inner = firstUnbalanced(member.members);
            if (inner != null) return inner;
            if (member.braces != Braces.BALANCED) return member;
        }
        return null;
    }
}
