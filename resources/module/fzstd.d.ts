// The package carries a copy of fzstd as fzstd.js.
export function decompress(packed: Uint8Array): Uint8Array;
