import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { renderSVG } from 'uqr';

/** An address for a phone's camera, and for typing. */
export function AddressCode({ url, children }: { url: string; children?: ReactNode }): ReactNode {
  const translate = useTranslate();
  return (
    <Stack direction={{ xs: 'column', sm: 'row' }} spacing={2.5} sx={{ alignItems: 'center' }}>
      <Box
        component="img"
        src={`data:image/svg+xml,${encodeURIComponent(renderSVG(url, { ecc: 'M', border: 3 }))}`}
        alt={translate('server_settings.code_of', { url })}
        sx={{ width: 184, height: 184, flexShrink: 0, border: 1, borderColor: 'divider', borderRadius: 1 }}
      />
      <Stack spacing={1} sx={{ minWidth: 0 }}>
        <Typography sx={{ fontSize: 18, fontWeight: 600, overflowWrap: 'anywhere' }}>{url}</Typography>
        {children}
      </Stack>
    </Stack>
  );
}
