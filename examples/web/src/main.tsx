import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.js';
import './styles/page.css';
import './styles/home.css';
import './styles/game.css';
import './styles/card.css';
import './styles/table.css';
import './styles/controls.css';
import './styles/chart.css';

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
