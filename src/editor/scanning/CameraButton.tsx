import PhotoCameraOutlined from '@mui/icons-material/PhotoCameraOutlined';
import { Alert, Box, Button, DialogActions, DialogContent } from '@mui/material';
import type { SxProps } from '@mui/material/styles';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Modal } from '../../ui/Modal';
import { watchCamera } from './watchCamera';

const BUZZ_MS = 60;
const PROBLEMS: Record<string, string> = { NotAllowedError: 'denied', NotFoundError: 'no_camera' };

interface CameraProps {
  onCode: (code: string) => void;
  /** What came of the last code. */
  children: ReactNode;
}

function CameraView({ onCode, children }: CameraProps): ReactNode {
  const translate = useTranslate();
  const [video, setVideo] = useState<HTMLVideoElement | null>(null);
  const [problem, setProblem] = useState<string>();
  const [hasScanned, setScanned] = useState(false);
  const report = useEffectEvent((code: string) => {
    if ('vibrate' in navigator) navigator.vibrate(BUZZ_MS);
    setScanned(true);
    onCode(code);
  });

  useEffect(() => {
    const watch = new AbortController();
    if (video)
      watchCamera(video, report, watch.signal).catch((error: Error) => {
        if (!watch.signal.aborted) setProblem(PROBLEMS[error.name] ?? 'failed');
      });
    return () => watch.abort();
  }, [video]);

  if (problem) {
    const retry = (
      <Button color="inherit" size="small" onClick={() => setProblem(undefined)}>
        {translate('actions.retry')}
      </Button>
    );
    return (
      <Alert severity="error" action={retry}>
        {translate(`scanning.${problem}`)}
      </Alert>
    );
  }
  return (
    <>
      <Box
        component="video"
        ref={setVideo}
        muted
        playsInline
        aria-hidden
        sx={{ width: 1, aspectRatio: '1', mb: 1.5, objectFit: 'cover', bgcolor: '#000', borderRadius: 1 }}
      />
      {(hasScanned && children) || (
        <Alert severity="info" role="status">
          {translate('scanning.aim')}
        </Alert>
      )}
    </>
  );
}

/** Browsers offer the camera only over HTTPS and on the server's own machine. Elsewhere the button says so. */
export function CameraButton({ sx, ...view }: CameraProps & { sx: SxProps }): ReactNode {
  const translate = useTranslate();
  const [isOpen, setOpen] = useState(false);
  const title = translate('scanning.camera');
  return (
    <>
      <Button
        variant="outlined"
        aria-label={title}
        title={title}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        sx={sx}
      >
        <PhotoCameraOutlined fontSize="small" />
      </Button>
      {isOpen && (
        <Modal title={title} size="small" onClose={() => setOpen(false)}>
          <DialogContent dividers>
            {window.isSecureContext ? <CameraView {...view} /> : translate('scanning.needs_https')}
          </DialogContent>
          <DialogActions>
            <Button variant="contained" onClick={() => setOpen(false)}>
              {translate('actions.done')}
            </Button>
          </DialogActions>
        </Modal>
      )}
    </>
  );
}
