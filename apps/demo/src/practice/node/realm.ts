/** The lower-case globals that Node has too, besides those that each run brings. */
const SHARED_WITH_NODE = new Set(
  `globalThis undefined eval isFinite isNaN parseFloat parseInt decodeURI decodeURIComponent encodeURI
  encodeURIComponent escape unescape queueMicrotask structuredClone atob btoa constructor`.split(
    /\s+/,
  ),
);

const BUILT_INS =
  `Object Function Array String Number Boolean BigInt Symbol Math JSON Reflect Date Map
  Set WeakMap WeakSet Promise Error Int8Array Uint8Array Int16Array Uint16Array Int32Array Uint32Array
  Float32Array Float64Array`.split(/\s+/);

/**
 * Takes a worker's own globals away. Under Node, `location = [0, 0]` makes a variable and `close()`
 * is an error, and so they must be here.
 */
export function clearGlobals(): void {
  const { performance } = globalThis;
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (/^[a-z]/.test(name) && !SHARED_WITH_NODE.has(name)) Reflect.deleteProperty(scope, name);
    }
  }
  Object.assign(globalThis, { performance });
}

/**
 * Notes the globals and the built-ins as they are. Returns how to put them back, which throws if a
 * program has made that impossible. It is far cheaper than a new worker for each case.
 */
export function checkpoint(...others: object[]): () => void {
  const { ownKeys, defineProperty, deleteProperty, getOwnPropertyDescriptor, isExtensible } =
    Reflect;
  const typedArray = Object.getPrototypeOf(Int8Array);
  const owners = [...BUILT_INS.map((name) => Reflect.get(globalThis, name)), typedArray, ...others];
  const saved = [globalThis, ...owners, ...owners.map((owner) => owner.prototype ?? owner)].map(
    (owner: object) => ({ owner, descriptors: Object.getOwnPropertyDescriptors(owner) }),
  );
  const { hasOwn, is } = Object;
  return () => {
    for (const { owner, descriptors } of saved) {
      let isRestored = isExtensible(owner);
      for (const key of ownKeys(owner))
        if (!hasOwn(descriptors, key)) isRestored &&= deleteProperty(owner, key);
      for (const key of ownKeys(descriptors)) {
        const [was, now] = [Reflect.get(descriptors, key), getOwnPropertyDescriptor(owner, key)];
        if (!now || !is(now.value, was.value) || now.get !== was.get)
          isRestored &&= defineProperty(owner, key, was);
      }
      if (!isRestored) throw new Error("the program has changed the built-ins for good");
    }
  };
}
