/** `wanted`, or the first of `wanted-2`, `wanted-3` and so on that is not taken. */
export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let copy = 2; isTaken(name); copy++) name = `${wanted}-${copy}`;
  return name;
}
