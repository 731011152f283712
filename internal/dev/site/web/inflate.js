// Unpacks the builder's gzip (RFC 1951 and 1952) where there is no DecompressionStream, as in Safari 15.

function inflate(packed, size) {
  const GZIP_HEADER = 10; // the builder writes no name or comment
  const [STORED, FIXED] = [0, 1];
  const END_OF_BLOCK = 256;
  const LONGEST_COPY_CODE = 285;
  const ORDER_OF_LENGTHS = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

  const out = new Uint8Array(size);
  let written = 0;
  let position = GZIP_HEADER * 8;

  const expect = (isSound) => {
    if (!isSound) throw new Error("damaged gzip");
  };

  const peek = (count) => {
    const at = position >>> 3;
    expect(at + 2 < packed.length); // eight bytes follow the last block
    const bits = packed[at] | (packed[at + 1] << 8) | (packed[at + 2] << 16);
    return (bits >>> (position & 7)) & ((1 << count) - 1);
  };

  const take = (count) => {
    const bits = peek(count);
    position += count;
    return bits;
  };

  // A table is looked up by the next bits. Each entry is a symbol, with the length of its code in the low four bits.
  const tableOf = (lengths) => {
    const width = Math.max(...lengths);
    const entries = new Uint16Array(1 << width);
    for (let length = 1, code = 0; length <= width; length++, code <<= 1) {
      for (let symbol = lengths.indexOf(length); symbol >= 0; symbol = lengths.indexOf(length, symbol + 1)) {
        let reversed = 0;
        for (let bit = 0; bit < length; bit++) reversed = (reversed << 1) | ((code >>> bit) & 1);
        for (let at = reversed; at < entries.length; at += 1 << length) entries[at] = (symbol << 4) | length;
        code++;
      }
    }
    return { width, entries };
  };

  const takeSymbol = (table) => {
    const entry = table.entries[peek(table.width)];
    expect(entry !== 0);
    position += entry & 15;
    return entry >>> 4;
  };

  const times = (count, value) => new Array(count).fill(value);

  const fixedTables = () => [tableOf([...times(144, 8), ...times(112, 9), ...times(24, 7), ...times(8, 8)]), tableOf(times(30, 5))];

  const takeTables = () => {
    const literals = take(5) + 257;
    const distances = take(5) + 1;
    const ofLengths = times(ORDER_OF_LENGTHS.length, 0);
    for (const symbol of ORDER_OF_LENGTHS.slice(0, take(4) + 4)) ofLengths[symbol] = take(3);
    const table = tableOf(ofLengths);
    const lengths = [];
    while (lengths.length < literals + distances) {
      const symbol = takeSymbol(table);
      if (symbol < 16) lengths.push(symbol);
      else if (symbol === 16) lengths.push(...times(3 + take(2), lengths[lengths.length - 1]));
      else if (symbol === 17) lengths.push(...times(3 + take(3), 0));
      else lengths.push(...times(11 + take(7), 0));
    }
    return [tableOf(lengths.slice(0, literals)), tableOf(lengths.slice(literals))];
  };

  // Lengths and distances come in groups of codes. After the first two groups, each takes one more bit than the last.
  const takeNumber = (code, groupBits) => {
    const extra = (code >>> groupBits) - 1;
    if (extra <= 0) return code;
    const group = 1 << groupBits;
    return ((group + (code & (group - 1))) << extra) + take(extra);
  };

  const takeCodedBlock = ([literals, distances]) => {
    for (let symbol = takeSymbol(literals); symbol !== END_OF_BLOCK; symbol = takeSymbol(literals)) {
      if (symbol < END_OF_BLOCK) {
        out[written++] = symbol;
        continue;
      }
      const length = symbol === LONGEST_COPY_CODE ? 258 : 3 + takeNumber(symbol - END_OF_BLOCK - 1, 2);
      const distance = 1 + takeNumber(takeSymbol(distances), 1);
      expect(distance <= written);
      for (const end = written + length; written < end; written++) out[written] = out[written - distance];
    }
  };

  const takeStoredBlock = () => {
    position = (position + 7) & ~7;
    const length = take(16);
    take(16); // the length again, inverted
    const start = position >>> 3;
    out.set(packed.subarray(start, start + length), written);
    written += length;
    position += length * 8;
  };

  for (let isLast = false; !isLast; ) {
    isLast = take(1) === 1;
    const kind = take(2);
    if (kind === STORED) takeStoredBlock();
    else takeCodedBlock(kind === FIXED ? fixedTables() : takeTables());
  }
  expect(written === size);
  return out;
}
