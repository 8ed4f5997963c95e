/** A value that rounds to zero has no sign. */
const fixed = (value: number, digits: number): string => value.toFixed(digits).replace(/^-(?=[0.]*$)/, '');

export const percent = (share: number, digits = 0): string => `${fixed(100 * share, digits)}%`;
export const decimal = (value: number): string => fixed(value, 2);
