import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useDevice } from '../../../device';
import { useScanReceiver } from '../../../ui/keyboard/waitingScans';
import { useOneStore } from '../../../ui/shownStore';
import { Loaded } from '../../../ui/states';
import { Counter } from './Counter';
import { ExitButton } from './CounterHeader';

export function CounterPage(): ReactNode {
  const storeId = useOneStore();
  const { device, error, retry } = useDevice(storeId);
  // What is scanned while the catalogue loads waits for it.
  useScanReceiver();
  return (
    <>
      {!device && (
        <Box sx={{ p: 1 }}>
          <ExitButton />
        </Box>
      )}
      <Loaded query={{ data: device, error, refetch: retry }}>
        {(loaded) => <Counter key={storeId} device={loaded} />}
      </Loaded>
    </>
  );
}
