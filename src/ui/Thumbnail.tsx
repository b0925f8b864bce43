import ImageOutlined from '@mui/icons-material/ImageOutlined';
import { Avatar } from '@mui/material';
import type { ReactNode } from 'react';
import { useImageRef } from '../providers/files';

interface ThumbnailProps {
  /** An API path or a picked file. */
  source: string | Blob | null | undefined;
  size?: number;
}

export function Thumbnail({ source, size = 30 }: ThumbnailProps): ReactNode {
  const ref = useImageRef(source ?? '');
  return (
    <Avatar
      variant="rounded"
      sx={{ width: size, height: size, bgcolor: 'action.hover', color: 'text.disabled' }}
    >
      {source ? (
        <img ref={ref} alt="" width={size} height={size} style={{ objectFit: 'contain' }} />
      ) : (
        <ImageOutlined fontSize="small" />
      )}
    </Avatar>
  );
}
