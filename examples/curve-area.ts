// The area under each ranking's ablation curve, as its mean height from k = 0 to the largest k. Lower is better.
// Usage: curve-area.ts DIR [METRIC]
import { clusteredMean, type Estimate, type Generation, groupBy, mean, readResults, sum } from 'locos';

const [folder, metric = 'accuracy'] = process.argv.slice(2);
const { generations } = await readResults(folder);
const show = ({ mean, low, high }: Estimate): string => `${mean.toFixed(2)} [${low?.toFixed(2)}, ${high?.toFixed(2)}]`;

/** Of one trial. A control's draws are averaged. */
function area(outputs: Generation[]): number {
  const points = groupBy(outputs, ({ k }) => k)
    .map((draws) => ({ k: draws[0].k, height: mean(draws.map((draw) => Number(draw[metric]))) }))
    .sort((a, b) => a.k - b.k);
  const strips = points.slice(1).map(({ k, height }, at) => ((k - points[at].k) * (height + points[at].height)) / 2);
  return sum(strips) / points[points.length - 1].k;
}

for (const outputs of groupBy(generations, ({ experiment }) => experiment)) {
  const unablated = outputs.filter(({ heads }) => heads === 'none');
  const clusters = unablated.map(({ cluster }) => String(cluster));
  const rankings = groupBy(
    outputs.filter(({ k }) => k > 0),
    ({ heads }) => heads,
  ).map((own) => ({
    name: own[0].heads,
    areas: unablated.map((start) => area([start, ...own.filter(({ id }) => id === start.id)])),
  }));
  console.log(outputs[0].experiment ?? 'main');
  console.table(
    rankings.map(({ name, areas }) => {
      const paired = areas.map((value, trial) => value - rankings[0].areas[trial]);
      return {
        name,
        area: show(clusteredMean(areas, clusters)),
        'less the first': show(clusteredMean(paired, clusters)),
      };
    }),
  );
}
