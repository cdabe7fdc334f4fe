import { css } from 'lit';

/** A card is `--_card` wide. Each picture has a layer over it, which is empty until a page gives its own art. */
export const cardStyles = css`
  .south-america { --_continent: var(--gringo-south-america, #d9534a); }
  .europe { --_continent: var(--gringo-europe, #3f73c9); }
  .asia { --_continent: var(--gringo-asia, #58a84f); }
  .africa { --_continent: var(--gringo-africa, #eda12f); }
  .north-america { --_continent: var(--gringo-north-america, #d98fb5); }
  .australia { --_continent: var(--gringo-australia, #8a63c9); }
  .antarctica { --_continent: var(--gringo-antarctica, #62c3dc); }

  .art { position: relative; display: block; overflow: hidden; }
  .art::after {
    content: '';
    position: absolute;
    inset: 0;
    background: var(--_art, none);
    background-position: center;
    background-size: cover;
  }
  .day { --_art: var(--gringo-day-art); }
  .night { --_art: var(--gringo-night-art); }
  .back { --_art: var(--gringo-back-art); }
  .toucan { --_art: var(--gringo-toucan-art); border-radius: 50%; }

  .card {
    position: relative;
    display: block;
    flex: none;
    width: var(--_card);
    aspect-ratio: 5 / 7;
    border-radius: 12% / 9%;
    box-shadow: 0 1px 4px #0008;
    transition: translate 0.2s, rotate 0.5s, scale 0.5s;
    pointer-events: none;
  }
  .card .art { position: absolute; inset: 0; border: 2px solid #fff; border-radius: inherit; }
  .back { background: repeating-linear-gradient(45deg, #fff2 0 3px, #0001 3px 6px) var(--_continent); }
  .back .animal { width: 84%; height: 100%; margin: auto; }
  .face svg { width: 100%; height: 100%; scale: 1.06; }
  .down .face { inset: 52% 52% 0 0; border-width: 1px; border-radius: 0 4px; }

  /* Without a transform already, a card that starts to travel would have the page laid out again. */
  [data-card] { translate: 0; }
  /* The turn is flat, since a browser keeps a layer for each side of a card that turns in three dimensions. */
  .slot .up { animation: turn 0.5s ease-in-out; }
  .slot .up .face { animation: appear 0.25s step-end; }
  @keyframes turn {
    50% { transform: scaleX(0); }
  }
  @keyframes appear {
    from { opacity: 0; }
  }
`;
