import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { renderScreen } from '../../testing/render';
import { CameraButton } from './CameraButton';

test('on plain HTTP the button says why there is no camera', async () => {
  vi.stubGlobal('isSecureContext', false);
  const { user } = renderScreen(
    <CameraButton onCode={() => {}} sx={{}}>
      {null}
    </CameraButton>,
  );
  await user.click(await screen.findByRole('button', { name: 'Quét bằng camera' }));
  expect((await screen.findByRole('dialog')).textContent).toContain('https://');
});
