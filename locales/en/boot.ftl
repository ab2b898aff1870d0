## Shown before the app runs, or when it cannot. The build copies these into the page,
## so each must be plain text on one line.

app-tagline = Two dice games from the sea.
boot-stopped = Tidetable has stopped
boot-reload = Reload
boot-browser = This browser cannot run the app: it is too old, or WebAssembly is turned off.
boot-oldest = The oldest browsers that work are Chrome and Edge 111, Firefox 121 and Safari 16.4.
boot-crash = Something went wrong inside the app. Your games are saved as they were.
boot-load = Some of its files could not be loaded. Check your connection. Your games are saved as they were.
boot-disk = Browsers do not let this page load its files from a disk. Open tidetable.html, in the same folder, instead.
boot-sandbox = This frame may not load the app’s files. The page’s author can embed tidetable.html instead.
boot-adrift = Tidetable cannot find its files. If the address lacks the slash (/) after its last folder, add it. JavaScript must be on, too.
