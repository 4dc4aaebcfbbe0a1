#include <core/base/installation.h>
#include <core/learn/network.h>
#include <iostream>

int main(int argc, char** argv) {
    flamlab::useInstallation(FLAMLAB_PREFIX);
    for (const flamlab::Onset& hit : flamlab::Network::load().transcribe(argv[argc - 1])) {
        std::cout << hit.seconds << '\t' << hit.drum.toStdString() << '\n';
    }
}
