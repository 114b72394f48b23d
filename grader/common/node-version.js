// Which versions of Node will do. This is JavaScript, because the set-up script needs it before anything is built.

/** Ends the process on a Node that lacks something tiltgrade uses. Node 21 to 22.1 have no `zlib.crc32`. */
export function requireSuitableNode() {
  const { node } = process.versions;
  const [major, minor] = node.split(".").map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 2) || major > 22) return;
  console.error(`tiltgrade needs Node 20.19, or 22.2 or newer, but this is ${node}. Install a newer Node.`);
  process.exit(2);
}
