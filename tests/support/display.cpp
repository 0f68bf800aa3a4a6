#include "display.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <thread>

#include <fmt/core.h>
#include <xcb/xcb.h>

namespace skewfall::test {
namespace {

using XConnection = std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)>;

XConnection connect_to_x(const std::string& display) {
    XConnection connection{xcb_connect(display.c_str(), nullptr), xcb_disconnect};
    if (xcb_connection_has_error(connection.get()) != 0) throw std::runtime_error{"cannot reach Xvfb on " + display};
    return connection;
}

/// Sends a request and waits for its reply.
template <class Request, class Await, class... Arguments>
auto ask_x(const XConnection& x, Request request, Await await, Arguments... arguments) {
    auto* reply = await(x.get(), request(x.get(), arguments...), nullptr);
    if (reply == nullptr) throw std::runtime_error{"Xvfb refused a request; has the window closed?"};
    return std::unique_ptr<std::remove_pointer_t<decltype(reply)>, void (*)(void*)>{reply, std::free};
}

xcb_atom_t x_atom(const XConnection& x, std::string_view name) {
    return ask_x(x, xcb_intern_atom, xcb_intern_atom_reply, false, name.size(), name.data())->atom;
}

const xcb_screen_t& x_screen(const XConnection& x) { return *xcb_setup_roots_iterator(xcb_get_setup(x.get())).data; }

/// Waits until the server has acted on all that was sent.
void sync_with_x(const XConnection& x) { ask_x(x, xcb_get_input_focus, xcb_get_input_focus_reply); }

xcb_window_t x_window(const std::string& id) { return static_cast<xcb_window_t>(std::stoul(id)); }

/// The request is padded, as the server always reads 32 bytes.
template <class Event> void send_x_event(const XConnection& x, xcb_window_t to, const Event& event) {
    std::array<char, 32> bytes{};
    std::memcpy(bytes.data(), &event, sizeof event);
    xcb_send_event(x.get(), 0, to, XCB_EVENT_MASK_NO_EVENT, bytes.data());
}

void send_x_message(const XConnection& x, xcb_window_t to, std::string_view type, xcb_client_message_data_t data) {
    send_x_event(
        x, to,
        xcb_client_message_event_t{
            .response_type = XCB_CLIENT_MESSAGE, .format = 32, .window = to, .type = x_atom(x, type), .data = data});
}

/// Waits for the next event of one type.
std::unique_ptr<xcb_generic_event_t, void (*)(void*)> await_x_event(const XConnection& x, int type) {
    std::unique_ptr<xcb_generic_event_t, void (*)(void*)> event{nullptr, std::free};
    xcb_flush(x.get());
    const bool came = eventually([&] {
        event.reset(xcb_poll_for_event(x.get()));
        return event && (event->response_type & 0x7F) == type;
    });
    if (!came) throw std::runtime_error{"the window did not answer"};
    return event;
}

std::string uri_list_of(const std::filesystem::path& file) {
    std::string uri = "file://";
    for (const char8_t byte : file.u8string())
        uri += byte == '/' || std::isalnum(byte) != 0 ? std::string(1, static_cast<char>(byte))
                                                      : fmt::format("%{:02X}", static_cast<int>(byte));
    return uri + "\r\n";
}

}  // namespace

// With -displayfd the server picks a free number, and prints it once it is ready.
Display::Display(PixelSize screen)
    : server_{{"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
               fmt::format("{}x{}x24", screen.width, screen.height)}} {
    const auto ready = [this] { return server_.out().ends_with('\n'); };
    if (!eventually([&] { return ready() || !server_.running(); }) || !ready())
        throw std::runtime_error{"Xvfb did not start; tools/test installs it. " + server_.err()};
    name_ = fmt::format(":{}", std::stoi(server_.out()));
}

void Display::await_window() {
    const bool found = eventually([this] {
        window_ = Process{{"xdotool", "search", "--onlyvisible", "--limit", "1", "--name", "."}, client()}.wait().out;
        return !window_.empty();
    });
    if (!found) throw std::runtime_error{"no window appeared"};
    window_.pop_back();
    focus();
}

void Display::tap(const std::vector<std::string>& keys) const {
    std::vector<std::string> command{"xdotool", "key"};
    command.insert(command.end(), keys.begin(), keys.end());
    run(command);
}

void Display::press(const std::string& key) const { run({"xdotool", "keydown", key}); }

void Display::release(const std::string& key) const { run({"xdotool", "keyup", key}); }

void Display::focus() const { run({"xdotool", "windowfocus", window_}); }

void Display::take_focus_away() const {
    const XConnection x = connect_to_x(name_);
    xcb_set_input_focus(x.get(), XCB_INPUT_FOCUS_NONE, XCB_NONE, XCB_CURRENT_TIME);
    sync_with_x(x);
}

void Display::flicker_focus() const {
    const XConnection x = connect_to_x(name_);
    xcb_grab_server(x.get());  // Until we disconnect.
    xcb_set_input_focus(x.get(), XCB_INPUT_FOCUS_NONE, XCB_NONE, XCB_CURRENT_TIME);
    xcb_set_input_focus(x.get(), XCB_INPUT_FOCUS_NONE, x_window(window_), XCB_CURRENT_TIME);
    sync_with_x(x);
    std::this_thread::sleep_for(std::chrono::milliseconds{300});
}

void Display::resize(PixelSize size) const {
    run({"xdotool", "windowsize", window_, std::to_string(size.width), std::to_string(size.height)});
}

std::string Display::geometry() const { return run({"xdotool", "getwindowgeometry", "--shell", window_}); }

std::string Display::window_class() const {
    const XConnection x = connect_to_x(name_);
    const auto reply = ask_x(x, xcb_get_property, xcb_get_property_reply, false, x_window(window_), XCB_ATOM_WM_CLASS,
                             XCB_ATOM_STRING, 0, 64);
    return {static_cast<const char*>(xcb_get_property_value(reply.get())),
            static_cast<std::size_t>(xcb_get_property_value_length(reply.get()))};
}

void Display::request_close() const {
    const XConnection x = connect_to_x(name_);
    send_x_message(x, x_window(window_), "WM_PROTOCOLS", {.data32 = {x_atom(x, "WM_DELETE_WINDOW")}});
    sync_with_x(x);
}

// The source's side of XDND.
void Display::drop(const std::filesystem::path& file) const {
    const XConnection x = connect_to_x(name_);
    const xcb_window_t target = x_window(window_);
    const xcb_window_t source = xcb_generate_id(x.get());
    xcb_create_window(x.get(), 0, source, x_screen(x).root, 0, 0, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_ONLY, 0, 0, nullptr);
    xcb_set_selection_owner(x.get(), source, x_atom(x, "XdndSelection"), XCB_CURRENT_TIME);
    constexpr std::uint32_t version = 5U << 24U;
    send_x_message(x, target, "XdndEnter", {.data32 = {source, version, x_atom(x, "text/uri-list")}});
    send_x_message(x, target, "XdndDrop", {.data32 = {source}});

    const auto event = await_x_event(x, XCB_SELECTION_REQUEST);
    const auto& asked = *reinterpret_cast<const xcb_selection_request_event_t*>(event.get());
    const std::string uris = uri_list_of(file);
    xcb_change_property(x.get(), XCB_PROP_MODE_REPLACE, asked.requestor, asked.property, asked.target, 8,
                        static_cast<std::uint32_t>(uris.size()), uris.data());
    send_x_event(x, asked.requestor,
                 xcb_selection_notify_event_t{.response_type = XCB_SELECTION_NOTIFY,
                                              .time = asked.time,
                                              .requestor = asked.requestor,
                                              .selection = asked.selection,
                                              .target = asked.target,
                                              .property = asked.property});
    await_x_event(x, XCB_CLIENT_MESSAGE);  // XdndFinished
}

Image Display::screenshot() const {
    const XConnection x = connect_to_x(name_);
    xcb_grab_server(x.get());  // Until we disconnect, so that the window keeps the size that we are told.
    const auto place = ask_x(x, xcb_get_geometry, xcb_get_geometry_reply, x_window(window_));
    Image image{{std::min<int>(place->width, x_screen(x).width_in_pixels - place->x),
                 std::min<int>(place->height, x_screen(x).height_in_pixels - place->y)}};
    const auto reply = ask_x(x, xcb_get_image, xcb_get_image_reply, XCB_IMAGE_FORMAT_Z_PIXMAP, x_window(window_), 0, 0,
                             image.width(), image.height(), UINT32_MAX);
    const std::uint8_t* bgrx = xcb_get_image_data(reply.get());
    for (Color& pixel : image.pixels()) {
        pixel = {bgrx[2], bgrx[1], bgrx[0]};
        bgrx += 4;
    }
    return image;
}

std::string Display::run(const std::vector<std::string>& command) const {
    const Outcome outcome = Process{command, client()}.wait();
    if (outcome.status != 0)
        throw std::runtime_error{fmt::format("{} ended with status {}: {}", command[0], outcome.status, outcome.err)};
    return outcome.out;
}

}  // namespace skewfall::test
