import DescriptionOutlined from '@mui/icons-material/DescriptionOutlined';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Alert, Box, Button, CircularProgress, Typography } from '@mui/material';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { LIMITS } from '../../../domain/limits';
import { formatQuantity } from '../../../domain/quantity';
import { useFileDrop } from './useFileDrop';

/** `limits` and `tooLarge` are the keys of texts. */
const SHEET = {
  accept: '.xlsx,.xls,.csv,.tsv,.txt',
  maxBytes: LIMITS.importBytes,
  limits: 'import.file.limits',
  tooLarge: 'import.file.too_large',
};

interface FileChooserProps {
  kind?: typeof SHEET;
  file: File | undefined;
  choose: (file: File) => void;
  isReading: boolean;
  isWriting: boolean;
  /** Why the server would not have the file. */
  refusal: string | undefined;
  maxRows?: number;
}

/** Takes a file that is chosen, or dropped anywhere on the page. */
export function FileChooser({
  kind = SHEET,
  file,
  choose,
  isReading,
  isWriting,
  refusal: refused,
  maxRows = LIMITS.importRows,
}: FileChooserProps): ReactNode {
  const translate = useTranslate();
  const limits = { megabytes: kind.maxBytes / 2 ** 20, rows: formatQuantity(maxRows) };
  const input = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<string>();

  async function take(picked: File | undefined): Promise<void> {
    if (!picked || isWriting) return;
    const refuse = (key: string): void => setFault(translate(key, { name: picked.name, ...limits }));
    if (picked.size > kind.maxBytes) return refuse(kind.tooLarge);
    // A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile.
    const bytes = await picked.arrayBuffer().catch(() => null);
    if (!bytes) return refuse('import.file.unreadable');
    setFault(undefined);
    choose(new File([bytes], picked.name));
  }

  const isDragging = useFileDrop((dropped) => void take(dropped));
  const refusal = fault ?? refused;
  const Icon = file ? DescriptionOutlined : UploadFileOutlined;
  return (
    <>
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 1.5,
          px: 2,
          border: '1.5px dashed',
          borderRadius: 1,
          borderColor: isDragging ? 'primary.main' : 'divider',
          bgcolor: isDragging ? 'action.selected' : 'action.hover',
          ...(file ? { py: 1.5, flexWrap: 'wrap' } : { py: 4, flexDirection: 'column', textAlign: 'center' }),
        }}
      >
        {isReading ? (
          <CircularProgress size={24} aria-hidden />
        ) : (
          <Icon color="primary" fontSize={file ? 'medium' : 'large'} />
        )}
        <Box sx={{ flex: file && '1 1 120px', minWidth: 0 }}>
          <Typography sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>
            {file?.name ?? translate('import.file.drop')}
          </Typography>
          {!file && (
            <Typography variant="body2" color="textSecondary">
              {translate(kind.limits, limits)}
            </Typography>
          )}
        </Box>
        <Button
          variant={file ? 'outlined' : 'contained'}
          disabled={isWriting}
          onClick={() => input.current?.click()}
        >
          {translate(file ? 'import.file.choose_again' : 'import.file.choose')}
        </Button>
        <input
          ref={input}
          type="file"
          hidden
          accept={kind.accept}
          onChange={({ target }) => {
            void take(target.files?.[0]);
            // Or choosing the same file again, once mended, would do nothing.
            target.value = '';
          }}
        />
      </Box>
      {refusal && (
        <Alert severity="error" sx={{ mt: 2, overflowWrap: 'anywhere' }}>
          {refusal}
        </Alert>
      )}
    </>
  );
}
