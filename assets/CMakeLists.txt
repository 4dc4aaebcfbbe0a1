# Copied into the build tree's share/, which is installed as it is.
function(flamlab_share source destination)
    configure_file(${source} ${PROJECT_BINARY_DIR}/share/${destination} COPYONLY)
endfunction()

flamlab_share(desktop/flamlab.desktop applications/flamlab.desktop)
flamlab_share(desktop/flamlab.svg icons/hicolor/scalable/apps/flamlab.svg)
flamlab_share(desktop/flamlab.metainfo.xml metainfo/org.flamlab.Flamlab.metainfo.xml)
flamlab_share(desktop/flamlab.mime.xml mime/packages/flamlab.xml)
flamlab_share(desktop/flamlab.1 man/man1/flamlab.1)
flamlab_share(desktop/completion.bash bash-completion/completions/flamlab-cli)
flamlab_share(desktop/completion.bash bash-completion/completions/flamlab)
flamlab_share(models/bundled.safetensors flamlab/models/bundled.safetensors)
