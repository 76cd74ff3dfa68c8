import type { Embed } from '../api/session.js';

export function canGoFullscreen({ element }: Embed): boolean {
  return element.ownerDocument.fullscreenEnabled && element.host?.fullscreen !== false;
}

export function isFullscreen({ element }: Embed): boolean {
  return element.ownerDocument.fullscreenEnabled && element.matches(':fullscreen');
}

export async function toggleFullscreen(embed: Embed): Promise<void> {
  const { element, entry } = embed;
  try {
    if (isFullscreen(embed)) return await element.ownerDocument.exitFullscreen();
    await element.requestFullscreen({ navigationUI: 'hide' });
    const orientation = element.ownerDocument.defaultView?.screen.orientation as
      { lock?(to: string): Promise<void> } | undefined;
    await orientation?.lock?.(entry.aspect > 1 ? 'landscape' : 'portrait');
  } catch {
    // Desktops and iPhones cannot lock, and a page may refuse full screen. The game plays either way.
  }
}

/** A landscape game on an upright phone. */
export function wouldGainByRotating({ element, entry }: Embed): boolean {
  const query = '(orientation: portrait) and (pointer: coarse) and (max-width: 600px)';
  return entry.aspect > 1 && element.ownerDocument.defaultView?.matchMedia(query).matches === true;
}
