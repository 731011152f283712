const isGzip = (bytes) => bytes[0] === 0x1f && bytes[1] === 0x8b;
