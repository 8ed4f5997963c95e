/** An object with some members replaced. Unlike a spread, this keeps the methods and private fields of a class. */
export function withMembers<T extends object>(base: T, members: Partial<T> = {}): T {
  // A proxy of a frozen object itself could not give other members.
  return new Proxy(Object.create(base), {
    get(_, key) {
      if (Object.hasOwn(members, key)) return members[key as keyof T];
      const member = base[key as keyof T];
      return typeof member === 'function' ? member.bind(base) : member;
    },
  });
}
