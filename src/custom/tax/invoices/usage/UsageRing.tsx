import { useTheme } from '@mui/material';
import type { ReactNode } from 'react';
import { Pie, PieChart } from 'recharts';

interface Slice {
  value: number;
  color: string;
}

export function UsageRing({ slices, size }: { slices: Slice[]; size: number }): ReactNode {
  const { palette } = useTheme();
  return (
    <PieChart
      width={size}
      height={size}
      accessibilityLayer={false}
      margin={{ top: 0, right: 0, bottom: 0, left: 0 }}
    >
      <Pie
        data={slices.map(({ value, color }) => ({ value, fill: color }))}
        dataKey="value"
        innerRadius="68%"
        outerRadius="100%"
        startAngle={90}
        endAngle={-270}
        stroke={palette.background.paper}
        rootTabIndex={-1}
        isAnimationActive={false}
      />
    </PieChart>
  );
}
