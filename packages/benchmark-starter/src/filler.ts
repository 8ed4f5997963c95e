import { shuffled } from '@locos/core';

const PLACES = [
  'square',
  'bridge',
  'station',
  'hallway',
  'courtyard',
  'lane',
  'hill',
  'harbour',
  'market',
  'road',
  'valley',
  'park',
  'street',
  'tower',
  'path',
  'village',
];
const STATES = [
  'was quiet',
  'looked empty',
  'stayed dry',
  'seemed busy',
  'grew dark',
  'felt cold',
  'was foggy',
  'lay in shadow',
  'was windy',
  'looked bright',
  'felt warm',
  'was crowded',
];
const TIMES = [
  'all day',
  'at noon',
  'by evening',
  'that week',
  'at dawn',
  'on Monday',
  'for a while',
  'again',
  'after the rain',
  'as usual',
  'in spring',
  'last night',
];

/** Distinct sentences that name nobody and answer no question. */
export function fillerSentences(): string[] {
  const all = PLACES.flatMap((place) =>
    STATES.flatMap((state) => TIMES.map((time) => `The ${place} ${state} ${time}.`)),
  );
  return shuffled(all, 'filler');
}
