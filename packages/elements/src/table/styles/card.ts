import { css } from 'lit';

/** A card is `--card` wide. Each picture has a layer over it, which is empty until a page gives its own art. */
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
    background: var(--art, none);
    background-position: center;
    background-size: cover;
  }
  .day { --art: var(--gringo-day-art); }
  .night { --art: var(--gringo-night-art); }
  .back { --art: var(--gringo-back-art); }
  .toucan { --art: var(--gringo-toucan-art); border-radius: 50%; }

  .card {
    position: relative;
    display: block;
    flex: none;
    width: var(--card);
    aspect-ratio: 5 / 7;
    transform-style: preserve-3d;
    transition: transform 0.5s, translate 0.2s, rotate 0.5s, scale 0.5s;
    pointer-events: none;
  }
  .card.up { transform: perspective(500px) rotateY(180deg); }
  .back, .front {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border: 2px solid #fff;
    border-radius: 12% / 9%;
    box-shadow: 0 1px 4px #0008;
    backface-visibility: hidden;
  }
  .back {
    display: grid;
    place-items: center;
    background: repeating-linear-gradient(45deg, #fff2 0 3px, #0001 3px 6px) var(--_continent);
  }
  .back .animal { width: 84%; }
  .front { background: #fff; transform: rotateY(180deg); }
  .face { height: 100%; }
  .face svg { width: 100%; height: 100%; scale: 1.06; }
  .peek {
    position: absolute;
    bottom: 0;
    left: 0;
    width: 48%;
    height: 48%;
    overflow: hidden;
    border: 1px solid #fff;
    border-radius: 0 4px;
  }
`;
