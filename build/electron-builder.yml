appId: dev.swarmdeck.app
icon: resources/icon.png
directories:
  output: dist
  buildResources: build
# A plain Node, which starts much faster than Electron, runs the CLI bundle and cannot read an archive.
asar: false
# The binaries of node-pty and the keychain serve Node and Electron alike, and everything else is bundled.
npmRebuild: false
files:
  - out/**
  - resources/*.png
  - "!node_modules/node-addon-api"
  - "!node_modules/node-pty/{deps,scripts,src,third_party,typings}"
  - "!node_modules/node-pty/prebuilds/**/*.pdb"
  - "!node_modules/node-pty/lib/**/*.{map,test.js}"
extraResources:
  - LICENSE
  - from: build/bin
    to: bin
electronLanguages: en-US
artifactName: swarmdeck-${version}-${os}-${arch}.${ext}
linux:
  executableName: swarmdeck
  category: Development
appImage:
  # By default its desktop entry turns Chromium's sandbox off.
  executableArgs: []
# Signing and notarising happen when electron-builder finds their secrets in the environment.
mac:
  category: public.app-category.developer-tools
nsis:
  deleteAppDataOnUninstall: false
