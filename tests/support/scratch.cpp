#include "scratch.hpp"

#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>

namespace skewfall::test {

Scratch::Scratch() {
    std::random_device random;
    while (path_.empty() || !std::filesystem::create_directory(path_))
        path_ = std::filesystem::temp_directory_path() / ("skewfall-test-" + std::to_string(random()));
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path Scratch::write(const std::filesystem::path& name, std::string_view bytes) const {
    std::filesystem::path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    if (!(std::ofstream{file, std::ios::binary} << bytes << std::flush))
        throw std::runtime_error{"cannot write " + file.string()};
    return file;
}

std::string Scratch::read(const std::filesystem::path& name) const {
    const std::ifstream in{path_ / name, std::ios::binary};
    if (!in) throw std::runtime_error{"cannot read " + name.string()};
    std::ostringstream bytes;
    bytes << in.rdbuf();
    return bytes.str();
}

}  // namespace skewfall::test
