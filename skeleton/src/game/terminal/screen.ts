// The two places where the terminal view can draw.
import type { Room } from "./layout.js";

export interface Screen {
  readonly room: Room;
  draw(lines: string[]): void;
  /** Leaves the terminal as it was found. */
  close(): void;
}

/** Switch to the terminal's second screen, hide the cursor, and cut long lines off. Then the reverse. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const GO_TO_TOP = "\x1b[H";
const CLEAR_LINE = "\x1b[2K";
const CLEAR_BELOW = "\x1b[J";
const MARGIN = "  ";

/** Takes over the whole terminal, and draws each picture over the last. */
export class FullScreen implements Screen {
  constructor() {
    // In raw mode a key arrives at once, without Enter, and is not shown.
    process.stdin.setRawMode(true);
    process.stdout.write(ENTER);
  }

  get room(): Room {
    const { columns, rows } = process.stdout;
    const width = Math.max(10, (columns || 80) - 2 * MARGIN.length);
    return { width, height: Math.max(1, (rows || 24) - 2), colour: !process.env.NO_COLOR };
  }

  draw(lines: string[]): void {
    const picture = ["", ...lines].map((line) => `${CLEAR_LINE}${MARGIN}${line}\n`).join("");
    process.stdout.write(GO_TO_TOP + picture + CLEAR_BELOW);
  }

  close(): void {
    process.stdout.write(LEAVE);
    process.stdin.setRawMode(false);
  }
}

/** For keys that come from a file or a pipe, or pictures that go to one: each picture follows the last. */
export class Transcript implements Screen {
  readonly room = { width: 80, height: 60, colour: false };
  private last = "";

  draw(lines: string[]): void {
    const picture = `${lines.join("\n")}\n\n`;
    if (picture !== this.last) process.stdout.write(picture);
    this.last = picture;
  }

  close(): void {}
}
