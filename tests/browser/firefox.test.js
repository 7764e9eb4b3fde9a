// The main flows, in Firefox.
import { describe } from 'node:test';

import { launchFirefox, useBrowser } from './browser.js';
import { flows } from './suites/flows.js';

describe('Firefox', () => flows(useBrowser(launchFirefox)));
