import { unique } from '@locos/core/internal';
import { refusalOf } from './card';
import { cudaMajorOf, listCards, loadDriver } from './native/driver';
import { findLibraries } from './native/find-libraries';

export interface CudaReport {
  cards: { name: string; bytes: number }[];
  /** The path of each library that was found. */
  libraries: Record<string, string>;
  /** What is missing, and how to get it. */
  problem?: string;
}

/** What this machine has of CUDA. It compiles nothing and takes none of a card's memory. */
export function inspectCuda(): CudaReport {
  const report: CudaReport = { cards: [], libraries: {} };
  try {
    const driver = loadDriver();
    const cards = listCards(driver);
    report.cards = cards.map(({ name, bytes }) => ({ name, bytes }));
    report.libraries = { ...findLibraries(cudaMajorOf(driver)) };
    if (cards.every(refusalOf)) report.problem = unique(cards.map(refusalOf)).join(' ');
  } catch (error) {
    report.problem = (error as Error).message;
  }
  return report;
}
