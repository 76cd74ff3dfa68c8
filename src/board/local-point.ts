/**
 * Gives a function from the viewport's coordinates to the frame's own. Three markers at its corners are moved by
 * whatever moves the frame, so this holds under any ancestor's scale, zoom or rotation.
 */
export function localPoints(
  frame: HTMLElement,
): (clientX: number, clientY: number) => { x: number; y: number } {
  const markers = ['0 auto auto 0', '0 0 auto auto', 'auto auto 0 0'].map((inset) => {
    const marker = document.createElement('i');
    Object.assign(marker.style, { position: 'absolute', inset });
    frame.prepend(marker);
    return marker;
  });
  return (clientX, clientY) => {
    const [origin, right, bottom] = markers.map((marker) => marker.getBoundingClientRect()) as [
      DOMRect,
      DOMRect,
      DOMRect,
    ];
    const toViewport = [
      right.x - origin.x,
      right.y - origin.y,
      bottom.x - origin.x,
      bottom.y - origin.y,
      origin.x,
      origin.y,
    ];
    const share = new DOMMatrix(toViewport).inverse().transformPoint({ x: clientX, y: clientY });
    return { x: share.x * frame.clientWidth || 0, y: share.y * frame.clientHeight || 0 };
  };
}
