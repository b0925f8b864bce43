import { useEffect, useEffectEvent, useState } from 'react';

/** Takes a file dropped anywhere on the page, where a near miss would make the browser open it. Says whether one hovers. */
export function useFileDrop(onDrop: (file: File | undefined) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  const handle = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') onDrop(event.dataTransfer.files[0]);
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, (event) => handle(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isDragging;
}
