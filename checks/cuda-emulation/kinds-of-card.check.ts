import { createCudaBackend } from '@locos/model-cuda';
import { afterEach, expect, test, vi } from 'vitest';
import { startLocos } from '../../tests/support/commands';

// The stand-in reads this when the driver is first asked for.
process.env.LOCOS_EMULATED_CARDS = '86,86+integrated,86+poolless';
afterEach(() => vi.restoreAllMocks());

test("a card that shares the host's memory plans with what the host has available, and any other with its own", async () => {
  vi.spyOn(process, 'availableMemory').mockReturnValue(100e9);
  const [own, shared] = [await createCudaBackend({ index: 0 }), await createCudaBackend({ index: 1 })];
  expect([own.memoryBytes, shared.memoryBytes]).toEqual([2 ** 32 - 1e9, 79e9]);
});

test('a card with no memory pools is refused by name', async () => {
  const refusal = 'Emulated sm_86 has no memory pools';
  await expect(createCudaBackend({ index: 2 })).rejects.toMatchObject({
    code: 'unsupported',
    message: expect.stringContaining(refusal),
  });
  const { stdout } = await startLocos(['doctor'], { env: { LOCOS_EMULATED_CARDS: '86+poolless', HF_HUB_OFFLINE: '1' } })
    .ended;
  expect(stdout).toContain(refusal);
});
