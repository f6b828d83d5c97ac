// scene_hash FILE FRAMES: prints the hash of a scene at that frame, natively or as WebAssembly.
#include "core/playback/run.h"
#include "core/runtime/catalogue.h"
#include "core/scene/scene_file.h"

#include <fstream>
#include <iostream>
#include <sstream>

int main(int argc, char** argv)
{
    if (argc != 3)
        return 2;
    std::ostringstream text;
    text << std::ifstream(argv[1]).rdbuf();
    tw::BakeCache bakes;
    tw::Run run(tw::Evaluator(tw::readScene(text.str(), tw::catalogue()), bakes));
    while (run.frameIndex() < std::stoi(argv[2]))
        run.step();
    std::cout << tw::hexDigest(run.hash()) << '\n';
    return 0;
}
