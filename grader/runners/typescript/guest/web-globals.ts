// The globals that Node shares with browsers and that a solution may use on the side: for events, keys, ids and logs.
// Each has its everyday members only.
type Listener = ((event: GuestEvent) => void) | { handleEvent(event: GuestEvent): void };

const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

class GuestEvent {
  target: unknown = null;
  readonly detail: unknown;

  constructor(
    readonly type: string,
    options: { detail?: unknown } = {},
  ) {
    this.detail = options.detail ?? null;
  }
}

class GuestEventTarget {
  #all: { type: string; listener: Listener; once?: boolean }[] = [];

  addEventListener(type: string, listener: Listener, options?: { once?: boolean }): void {
    const isNew = !this.#all.some((each) => each.type === type && each.listener === listener);
    if (isNew) this.#all.push({ type, listener, once: options?.once });
  }

  removeEventListener(type: string, listener: Listener): void {
    this.#all = this.#all.filter((each) => each.type !== type || each.listener !== listener);
  }

  dispatchEvent(event: GuestEvent): boolean {
    event.target = this;
    for (const { type, listener, once } of this.#all.filter((each) => each.type === event.type)) {
      if (once) this.removeEventListener(type, listener);
      if (typeof listener === "function") listener.call(this, event);
      else listener.handleEvent(event);
    }
    return true;
  }
}

// These four work on "binary text", in which each character stands for one byte.
const toBytes = (binary: string): number[] => Array.from(binary, (character) => character.charCodeAt(0));
const toBinary = (bytes: ArrayLike<number>): string => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

function btoa(binary: string): string {
  return String(binary).replace(/.{1,3}/gs, (group) => {
    const [a, b = 0, c = 0] = toBytes(group);
    const digits = [18, 12, 6, 0].map((shift) => BASE64[(((a << 16) | (b << 8) | c) >> shift) & 63]);
    return digits
      .slice(0, group.length + 1)
      .join("")
      .padEnd(4, "=");
  });
}

function atob(text: string): string {
  return text.replace(/[=\s]/g, "").replace(/.{1,4}/g, (group) => {
    const bits = [...group.padEnd(4, "A")].reduce((sum, digit) => (sum << 6) | BASE64.indexOf(digit), 0);
    return toBinary([16, 8, 0].map((shift) => (bits >> shift) & 255)).slice(0, group.length - 1);
  });
}

const asItIs = (text: string): string => text;
/** For each encoding: from text to binary text, and back. */
const ENCODINGS: Record<string, [(text: string) => string, (binary: string) => string]> = {
  utf8: [(text) => unescape(encodeURIComponent(text)), (binary) => decodeURIComponent(escape(binary))],
  hex: [
    (text) => unescape(text.replace(/../g, "%$&")),
    (binary) =>
      toBytes(binary)
        .map((byte) => byte.toString(16).padStart(2, "0"))
        .join(""),
  ],
  base64: [atob, btoa],
  latin1: [asItIs, asItIs],
  binary: [asItIs, asItIs],
};

function encodingOf(name = "utf8"): (typeof ENCODINGS)[string] {
  const encoding = ENCODINGS[name.toLowerCase().replace("-", "")];
  if (encoding === undefined) throw new TypeError(`The encoding "${name}" is not available.`);
  return encoding;
}

const encode = (text: string, encoding?: string): number[] => toBytes(encodingOf(encoding)[0](text));
const decode = (bytes: ArrayLike<number>, encoding?: string): string => encodingOf(encoding)[1](toBinary(bytes));

class GuestBuffer extends Uint8Array {
  override toString(encoding?: string): string {
    return decode(this, encoding);
  }

  equals(other: Uint8Array): boolean {
    return toBinary(this) === toBinary(other);
  }
}

/** An Intl formatter. It ignores its language and options, and writes as `write` does. */
function formatter<Value>(write: (value: Value) => string): () => object {
  // biome-ignore lint/complexity/useArrowFunction: it may be called with or without `new`.
  return function () {
    return { format: write };
  };
}

const withCommas = (value: number): string => String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ",");
const randomByte = (): number => Math.floor(Math.random() * 256);

export const WEB_GLOBALS = {
  Event: GuestEvent,
  CustomEvent: GuestEvent,
  EventTarget: GuestEventTarget,
  atob,
  btoa,
  TextEncoder: class {
    encode = (text = ""): Uint8Array => new Uint8Array(encode(text));
  },
  TextDecoder: class {
    decode = (bytes: ArrayBuffer | Uint8Array): string => decode(new Uint8Array(bytes));
  },
  Buffer: Object.assign(GuestBuffer, {
    from: (source: string | number[], encoding?: string) =>
      new GuestBuffer(typeof source === "string" ? encode(source, encoding) : source),
    alloc: (length: number, value = 0) => new GuestBuffer(length).fill(value),
  }),
  crypto: {
    randomUUID: () => "xxxx-xx-xx-xx-xxxxxx".replace(/x/g, () => decode([randomByte()], "hex")),
    getRandomValues: (numbers: Uint32Array) =>
      Object.assign(
        numbers,
        numbers.map(() => Math.random() * 2 ** 32),
      ),
  },
  Intl: {
    NumberFormat: formatter(withCommas),
    DateTimeFormat: formatter((date?: Date) => new Date(date ?? Date.now()).toISOString()),
    ListFormat: formatter((items: string[]) => [...items].join(", ")),
  },
};
