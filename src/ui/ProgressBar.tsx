import { LinearProgress, Typography } from '@mui/material';
import type { ReactNode } from 'react';

/** With a `total` of 0 it only shows that something is going on. */
export function ProgressBar({
  label,
  done,
  total,
}: {
  label: string;
  done: number;
  total: number;
}): ReactNode {
  const percent = Math.min(100, Math.floor((100 * done) / total));
  return (
    <div>
      <Typography
        variant="body2"
        color="textSecondary"
        sx={{
          display: 'flex',
          justifyContent: 'space-between',
          mb: 0.75,
          fontVariantNumeric: 'tabular-nums',
        }}
      >
        <span role="status">{label}</span>
        {total > 0 && `${percent}%`}
      </Typography>
      <LinearProgress
        key={label}
        aria-label={label}
        {...(total > 0 && { variant: 'determinate', value: percent })}
        sx={{ height: 6, borderRadius: 3 }}
      />
    </div>
  );
}
