#include <algorithm>
#include <string_view>
#include <utility>

#include <skewfall/core/utf8.hpp>
#include <skewfall/platform/detail/glfw.hpp>
#include <skewfall/platform/detail/keyboard.hpp>

namespace skewfall::detail {
namespace {

/// Keys that follow one another both in Key and among GLFW's tokens.
struct KeyRun {
    Key first;
    int first_token;
    std::string_view labels;  ///< The labels of a US keyboard, each ending in '|'.
};

constexpr std::array key_runs{
    KeyRun{Key::a, GLFW_KEY_A, "A|B|C|D|E|F|G|H|I|J|K|L|M|N|O|P|Q|R|S|T|U|V|W|X|Y|Z|"},
    KeyRun{Key::digit_0, GLFW_KEY_0, "0|1|2|3|4|5|6|7|8|9|"},
    KeyRun{Key::f1, GLFW_KEY_F1, "F1|F2|F3|F4|F5|F6|F7|F8|F9|F10|F11|F12|"},
    KeyRun{Key::keypad_0, GLFW_KEY_KP_0, "Num 0|Num 1|Num 2|Num 3|Num 4|Num 5|Num 6|Num 7|Num 8|Num 9|"},
    KeyRun{Key::keypad_decimal, GLFW_KEY_KP_DECIMAL, "Num .|Num /|Num *|Num -|Num +|Num Enter|"},
    KeyRun{Key::apostrophe, GLFW_KEY_APOSTROPHE, "'|"},
    KeyRun{Key::comma, GLFW_KEY_COMMA, ",|-|.|/|"},
    KeyRun{Key::semicolon, GLFW_KEY_SEMICOLON, ";|"},
    KeyRun{Key::equal, GLFW_KEY_EQUAL, "=|"},
    KeyRun{Key::left_bracket, GLFW_KEY_LEFT_BRACKET, "[|\\|]|"},
    KeyRun{Key::grave, GLFW_KEY_GRAVE_ACCENT, "`|"},
    KeyRun{Key::iso_extra, GLFW_KEY_WORLD_1, "<|"},
    KeyRun{Key::space, GLFW_KEY_SPACE, "Space|"},
    KeyRun{Key::escape, GLFW_KEY_ESCAPE, "Esc|Enter|Tab|Backspace|Insert|Delete|"},
    KeyRun{Key::home, GLFW_KEY_HOME, "Home|End|"},
    KeyRun{Key::page_up, GLFW_KEY_PAGE_UP, "Page Up|Page Down|"},
    KeyRun{Key::left, GLFW_KEY_LEFT, "Left|"},
    KeyRun{Key::right, GLFW_KEY_RIGHT, "Right|"},
    KeyRun{Key::up, GLFW_KEY_UP, "Up|"},
    KeyRun{Key::down, GLFW_KEY_DOWN, "Down|"},
    KeyRun{Key::caps_lock, GLFW_KEY_CAPS_LOCK, "Caps Lock|Scroll Lock|Num Lock|Print Screen|Pause|"},
    KeyRun{Key::left_shift, GLFW_KEY_LEFT_SHIFT, "Shift|Ctrl|Alt|Super|"},
    KeyRun{Key::right_shift, GLFW_KEY_RIGHT_SHIFT, "Right Shift|Right Ctrl|Right Alt|Right Super|Menu|"},
};

struct KeyFacts {
    int token = GLFW_KEY_UNKNOWN;
    std::string_view us_label;
};

/// Indexed by Key.
constexpr auto key_facts = [] {
    std::array<KeyFacts, key_count> facts{};
    for (auto [first, token, labels] : key_runs) {
        for (auto index = static_cast<std::size_t>(first); !labels.empty(); ++index) {
            const std::size_t end = labels.find('|');
            facts[index] = {token++, labels.substr(0, end)};
            labels.remove_prefix(end + 1);
        }
    }
    return facts;
}();
static_assert(std::ranges::count(key_facts, GLFW_KEY_UNKNOWN, &KeyFacts::token) == 0, "every Key needs a run");

/// Digits are left out, though AZERTY shifts them, because people know those keys by their digits.
bool layout_decides_label(Key key) { return key <= Key::z || (key >= Key::apostrophe && key <= Key::iso_extra); }

/// Key caps show capitals, where layouts name small letters. Covers Latin-1, Greek and Russian.
char32_t capital_of(char32_t letter) {
    const auto among = [letter](char32_t first, char32_t last) { return letter >= first && letter <= last; };
    if (letter == U'÷' || letter == U'ς') return letter;
    const bool small = among(U'a', U'z') || among(U'à', U'þ') || among(U'α', U'ω') || among(U'а', U'я');
    return small ? letter - 0x20 : letter;
}

/// `name` is one character in UTF-8.
std::string capitalised(std::string_view name) {
    std::string capital;
    if (!name.empty()) append_utf8(capital, capital_of(take_code_point(name)));
    return capital.append(name);
}

}  // namespace

std::optional<Key> key_of_token(int token) {
    if (token == GLFW_KEY_WORLD_2) return Key::iso_extra;  // What X11 calls WORLD_1, on Windows.
    for (std::size_t index = 0; index < key_count; ++index)
        if (key_facts[index].token == token) return static_cast<Key>(index);
    return std::nullopt;
}

KeyLabels::KeyLabels() { std::ranges::transform(key_facts, labels_.begin(), &KeyFacts::us_label); }

bool KeyLabels::refresh() {
    std::array<std::string, key_count> labels;
    for (std::size_t index = 0; index < key_count; ++index) {
        const auto [token, us_label] = key_facts[index];
        const char* name = layout_decides_label(static_cast<Key>(index)) ? glfwGetKeyName(token, 0) : nullptr;
        labels[index] = name == nullptr || *name == '\0' ? std::string{us_label} : capitalised(name);
    }
    const std::scoped_lock lock{mutex_};
    return std::exchange(labels_, labels) != labels;
}

std::string KeyLabels::of(Key key) const {
    const std::scoped_lock lock{mutex_};
    return labels_[static_cast<std::size_t>(key)];
}

std::optional<Key> KeyLabels::shortcut_of(Key key) const {
    const std::scoped_lock lock{mutex_};
    const auto index = static_cast<std::size_t>(key);
    const std::string& label = labels_[index];
    if (label.size() == 1 && label[0] >= 'A' && label[0] <= 'Z') return static_cast<Key>(label[0] - 'A');
    const bool letter_is_elsewhere =
        key <= Key::z && std::ranges::find(labels_, key_facts[index].us_label) != labels_.end();
    return letter_is_elsewhere ? std::nullopt : std::optional{key};
}

}  // namespace skewfall::detail
