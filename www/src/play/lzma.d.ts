declare module "js-lzma" {
  export function decompressFile(
    from: { readByte(): number },
    to: { writeByte(byte: number): void },
  ): void;
}
