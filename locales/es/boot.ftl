## Shown before the app runs, or when it cannot. The build copies these into the page,
## so each must be plain text on one line.

app-tagline = Dos juegos de dados con sabor a mar.
boot-stopped = Tidetable se ha detenido
boot-reload = Recargar
boot-browser = Este navegador no puede ejecutar la aplicación: es demasiado antiguo o tiene WebAssembly desactivado.
boot-oldest = Se necesita como mínimo Chrome o Edge 111, Firefox 121 o Safari 16.4.
boot-crash = Algo falló dentro de la aplicación. Tus partidas siguen guardadas como estaban.
boot-load = No se pudieron cargar algunos archivos. Revisa tu conexión. Tus partidas siguen guardadas como estaban.
boot-disk = Los navegadores no dejan que esta página cargue sus archivos desde un disco. Abre en su lugar tidetable.html, que está en la misma carpeta.
boot-sandbox = Este marco no tiene permiso para cargar los archivos de la aplicación. Quien creó la página puede insertar tidetable.html en su lugar.
boot-adrift = Tidetable no encuentra sus archivos. Si a la dirección le falta la barra (/) tras la última carpeta, añádela. JavaScript también debe estar activado.
