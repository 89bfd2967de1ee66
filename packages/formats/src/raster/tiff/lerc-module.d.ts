declare module "lerc" {
  type Samples = Uint8Array | Int16Array | Int32Array | Float32Array | Float64Array;
  const Lerc: {
    decode(
      blob: ArrayBuffer,
      options: { returnPixelInterleavedDims: boolean },
    ): { pixels: Samples[]; mask?: Uint8Array | null };
  };
  export default Lerc;
}
