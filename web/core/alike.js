/** Whether two values hold the same data. A key whose value is undefined counts as absent.
 * @param {unknown} a @param {unknown} b @returns {boolean} */
export function isAlike(a, b) {
  if (Object.is(a, b)) return true;
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return false;
  return Object.keys({ ...a, ...b }).every((key) =>
    isAlike(Reflect.get(a, key), Reflect.get(b, key)),
  );
}
