export function encode(text: string): string {
  let code = "";
  let start = 0;
  for (let end = 1; end <= text.length; end++) {
    if (text[end] === text[start]) continue;
    code += `${end - start}${text[start]}`;
    start = end;
  }
  return code;
}
