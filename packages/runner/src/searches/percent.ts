export function percent(share: number, maximumFractionDigits = 0): string {
  return share.toLocaleString('en', { style: 'percent', maximumFractionDigits });
}
