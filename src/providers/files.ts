import { useQuery } from '@tanstack/react-query';
import { useCallback } from 'react';
import { ApiError, NO_ANSWER } from './apiError';
import type { ApiPath } from './apiTypes';
import { dataProvider } from './dataProvider';
import { i18nProvider } from './i18nProvider';
import { followTask } from './tasks';

const BLOB_LIFETIME_MS = 60_000;

function fileNameOf(response: Response): string {
  const disposition = response.headers.get('Content-Disposition') ?? '';
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  return encoded ? decodeURIComponent(encoded) : (/filename="?([^";]+)/i.exec(disposition)?.[1] ?? '');
}

export function saveFile(content: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), BLOB_LIFETIME_MS);
}

/** Saves a file under the server's name for it. It is fetched first, so that no token goes in a URL. */
export function download(...request: Parameters<typeof dataProvider.file>): Promise<void> {
  return followTask(
    dataProvider.file(...request).then(async (response) => {
      const content = await response.blob().catch(() => {
        throw new ApiError(NO_ANSWER, { message: i18nProvider.translate('errors.download_cut') });
      });
      saveFile(content, fileNameOf(response));
    }),
  );
}

/** A `ref` that makes an `<img>` show a picked file, or the image at an API path. */
export function useImageRef(
  source: string | Blob,
): (image: HTMLImageElement | null) => (() => void) | undefined {
  const path = typeof source === 'string' ? source.replace(/^\/api/, '') : '';
  const { data: fetched } = useQuery({
    queryKey: ['image', path],
    queryFn: async ({ signal }) => (await dataProvider.file(path as ApiPath, { signal })).blob(),
    enabled: path !== '',
    staleTime: Infinity,
  });
  const blob = typeof source === 'string' ? fetched : source;

  return useCallback(
    (image) => {
      if (!image || !blob) return undefined;
      const url = URL.createObjectURL(blob);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [blob],
  );
}
