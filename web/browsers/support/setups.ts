import { fileURLToPath } from 'node:url';

const QT_DRIVER = fileURLToPath(new URL('qt_driver.py', import.meta.url));

/** How to start one make of browser, and what sets it apart. */
export interface Setup {
  /** Runs its WebDriver server. */
  command(port: number): string[];
  env?: Record<string, string>;
  /** Written to its home folder first. */
  files?: Record<string, string>;
  capabilities: object;
  pointerType: 'mouse' | 'touch';
  /** A line of its log that says that a page has thrown, even while it was loading. */
  loggedFault?: RegExp;
}

/** WebKitGTK's MiniBrowser, which needs a display. It calls no host of its own accord. */
const webkit: Setup = {
  command: (port) => [
    ...['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1200x24'],
    ...['WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
  ],
  // Reduced motion, so that nothing moves from under a tap.
  files: { '.config/gtk-3.0/settings.ini': '[Settings]\ngtk-enable-animations=false\n' },
  capabilities: { 'webkitgtk:browserOptions': { args: ['--automation'] } },
  // Its driver has no touch.
  pointerType: 'mouse',
};

const firefox: Setup = {
  command: (port) => [
    process.env.GECKODRIVER ?? 'geckodriver',
    ...['--host=127.0.0.1', `--port=${port}`, '--websocket-port=0'],
  ],
  // Firefox then stops rather than call another host, and lets its settings server be replaced.
  env: { MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1', MOZ_CRASHREPORTER_DISABLE: '1' },
  capabilities: {
    'moz:firefoxOptions': {
      args: ['-headless'],
      prefs: {
        // No name resolves, and the services that would ask for one are off.
        'network.dns.disabled': true,
        'network.trr.mode': 5,
        'network.proxy.type': 0,
        'network.captive-portal-service.enabled': false,
        'network.connectivity-service.enabled': false,
        'services.settings.server': 'data:,#remote-settings-dummy/v1',
        'app.update.disabledForTesting': true,
        'app.normandy.enabled': false,
        'extensions.update.enabled': false,
        'media.gmp-manager.updateEnabled': false,
        'datareporting.healthreport.uploadEnabled': false,
        'datareporting.policy.dataSubmissionEnabled': false,
        'dom.push.connection.enabled': false,
        // Reduced motion, so that nothing moves from under a tap.
        'ui.prefersReducedMotion': 1,
        'dom.w3c_touch_events.enabled': 1,
        // On a busy machine a finger stays down for long, and that must still be a tap.
        'apz.max_tap_time': 600_000,
        'ui.click_hold_context_menus.delay': 600_000,
        // Spare processes would only cost time.
        'dom.ipc.processPrelaunch.enabled': false,
      },
    },
  },
  pointerType: 'touch',
  loggedFault: /^JavaScript error: http:/,
};

/** Qt 5's Chromium 87, the oldest that the page is written for. Debian's Python has it. */
const chromium: Setup = {
  command: (port) => ['/usr/bin/python3', QT_DRIVER, `${port}`],
  env: {
    QT_QPA_PLATFORM: 'offscreen',
    QT_QUICK_BACKEND: 'software',
    // The sandbox would refuse to start as root.
    QTWEBENGINE_CHROMIUM_FLAGS: `--disable-gpu --force-prefers-reduced-motion${
      process.getuid?.() === 0 ? ' --no-sandbox' : ''
    }`,
  },
  capabilities: {},
  pointerType: 'mouse',
  loggedFault: /^Uncaught /,
};

export const SETUPS = { webkit, firefox, chromium };
export type Make = keyof typeof SETUPS;
