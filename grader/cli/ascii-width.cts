/** Stands in for `string-width` in the build. Help is ASCII, and Unicode's tables would cost every run 50 ms. */
function width(text: string): number {
  return text.length;
}

// CommonJS, because yargs imports it but the progress bar requires it.
export = width;
