/** What `--format` accepts. It stands apart so that reading the options loads no renderer. */
export const FORMATS = ["text", "json", "junit", "github", "gradescope", "classroom50"] as const;
