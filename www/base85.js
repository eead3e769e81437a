// The page's binary parts as text. Base64 would make the page a quarter of a megabyte larger.

/** Printable ASCII, less what is special in a string, in markup or to `replace`. */
const DIGITS = Array.from({ length: 94 }, (_, at) => 33 + at).filter(
  (code) => !"\"'`\\<>&/$".includes(String.fromCharCode(code)),
);

/**
 * Five digits for every four bytes, the last of which are padded.
 * @param {Uint8Array} bytes
 */
export function toBase85(bytes) {
  const words = new Uint32Array(Math.ceil(bytes.length / 4));
  new Uint8Array(words.buffer).set(bytes);
  const text = new Uint8Array(5 * words.length);
  words.forEach((word, at) => {
    for (let place = 4; place >= 0; place--, word = Math.floor(word / 85))
      text[5 * at + place] = DIGITS[word % 85];
  });
  return new TextDecoder().decode(text);
}

/**
 * @param {string} text
 * @param {number} length In bytes.
 */
export function fromBase85(text, length) {
  const values = new Uint8Array(128);
  DIGITS.forEach((code, value) => (values[code] = value));
  const words = new Uint32Array(text.length / 5);
  for (let at = 0, from = 0; at < words.length; at++) {
    let word = 0;
    for (let place = 0; place < 5; place++)
      word = (Math.imul(word, 85) + values[text.charCodeAt(from++)]) | 0;
    words[at] = word;
  }
  return new Uint8Array(words.buffer.slice(0, length));
}
