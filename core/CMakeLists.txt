# A folder may use only those before it.
foreach(layer base audio labels features augment eval corpus learn review)
    add_subdirectory(${layer})
endforeach()
