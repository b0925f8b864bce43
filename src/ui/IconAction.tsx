import { IconButton, Tooltip, type IconButtonProps } from '@mui/material';
import type { ReactNode } from 'react';

/** An icon button with a name, as for a row's actions. */
export function IconAction({ label, ...props }: IconButtonProps & { label: string }): ReactNode {
  return (
    <Tooltip title={label} disableInteractive>
      <IconButton
        size="small"
        sx={{ p: { xs: 1, sm: 0.625 }, '& .MuiSvgIcon-root': { fontSize: 19 } }}
        {...props}
      />
    </Tooltip>
  );
}
