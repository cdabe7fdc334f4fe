import { createApp } from 'vue';
import App from './App.vue';
import './garden.css';

createApp(App).mount('main');
