// A user's React app. Each expected error shows that a type is more than `any`.
import 'arcade-elements/twordle-game';
import type { TwordleGameElement } from 'arcade-elements/twordle-game';
import { StrictMode, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const game = useRef<TwordleGameElement>(null);
  const [result, setResult] = useState('');
  return (
    <>
      <twordle-game
        ref={game}
        puzzle="bride, groom"
        pack="classic"
        muted
        style={{ height: 480 }}
        ongame-end={({ detail }) =>
          setResult(`${detail.outcome} with ${game.current?.state?.guesses.length} guesses`)
        }
      />
      <output>{result}</output>
    </>
  );
}

// @ts-expect-error There is no such difficulty.
export const Wrong = () => <twordle-game difficulty="impossible" />;

createRoot(document.querySelector('main')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
