#include "ui/menu.h"

#include <assert.h>
#include <stdio.h>

#include "base/bounds.h"
#include "base/text.h"

void menu_add(Menu *menu, const char *label, int id, int key)
{
    assert(id != MENU_NOTHING && menu->list.count < MENU_ITEMS_MAX &&
           menu->unseen_count < MENU_ITEMS_MAX);
    MenuItem *const item =
        label ? &menu->shown[menu->list.count++] : &menu->unseen[menu->unseen_count++];
    *item = (MenuItem){.id = id, .key = key};
    snprintf(item->label, sizeof item->label, "%s", label ? label : "");
}

static int find_key(const MenuItem *items, int count, int key)
{
    for (int i = 0; key != 0 && i < count; i++)
        if (items[i].key == key)
            return items[i].id;
    return MENU_NOTHING;
}

static int find_item(const Menu *menu, int key)
{
    const int id = find_key(menu->shown, menu->list.count, key);
    return id != MENU_NOTHING ? id : find_key(menu->unseen, menu->unseen_count, key);
}

int menu_input(Menu *menu, const Input *input)
{
    int id = find_item(menu, menu_key_of(input_control(input)));
    if (id == MENU_NOTHING)
        id = find_item(menu, input_key(input));
    if (id == MENU_NOTHING && list_input(&menu->list, input))
        id = menu->shown[menu->list.chosen].id;
    return id;
}

int menu_width(const Menu *menu)
{
    int width = 0;
    for (int i = 0; i < menu->list.count; i++)
        width = max_int(width, text_width(menu->shown[i].label));
    return width + 4;
}

static void label(const void *context, int index, char *text, size_t size)
{
    const Menu *const menu = context;
    snprintf(text, size, "%s %s", index == menu->list.chosen ? "▸" : " ", menu->shown[index].label);
}

void menu_paint(const Menu *menu, Canvas *canvas)
{
    list_paint(&menu->list, canvas, label, menu);
}
