/** An ASCII string literal with a character for each code. Once minified, it gzips a quarter smaller than Base64. */
export function literalOf(codes) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(Array.from(codes, (code) => String.fromCharCode(code)).join("")).replace(/[^ -~]/g, escaped);
}
